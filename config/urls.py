"""Every route of the site."""

from django.urls import include, path

urlpatterns = [
    path("", include("campaigns.urls")),
    path("c/<slug:campaign>/", include("characters.urls")),
    path("c/<slug:campaign>/", include("sessions.urls")),
]
