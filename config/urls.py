"""Every route of the site."""

from django.urls import include, path

from config import failures
from sessions.features.archive import views as archive

handler400 = failures.bad_request
handler500 = failures.server_error

urlpatterns = [
    path("healthz", failures.health, name="health"),
    path("host/site/", include("config.host_page")),
    path("", include("campaigns.urls")),
    *archive.site_patterns,
    path("c/<slug:campaign>/tables/", include("campaigns.tables.urls")),
    path("c/<slug:campaign>/", include("characters.urls")),
    path("c/<slug:campaign>/", include("sessions.urls")),
]
