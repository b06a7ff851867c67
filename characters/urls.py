from django.urls import path

from characters.creation import views

urlpatterns = [
    path("create/", views.start, name="create-character"),
    path("create/<slug:key>/", views.step, name="creation-step"),
]
