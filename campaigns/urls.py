from django.urls import path

from campaigns.views import preferences

urlpatterns = [
    path("language/", preferences.set_language, name="set-language"),
    path("theme/", preferences.set_theme, name="set-theme"),
]
