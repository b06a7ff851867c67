"""Every route of the site."""

from django.urls import include, path

from config.web import error_pages
from sessions.features.archive import views as archive
from sessions.features.dates import views as dates
from sessions.features.shared_screen import views as shared_screen

handler400 = error_pages.bad_request
handler500 = error_pages.server_error

urlpatterns = [
    path("healthz", error_pages.health, name="health"),
    path("help/", include("config.web.manual")),
    path("host/site/", include("config.web.host_page")),
    path("", include("campaigns.urls")),
    *archive.site_patterns,
    *dates.site_patterns,
    *shared_screen.site_patterns,
    path("c/<slug:campaign>/tables/", include("campaigns.tables.urls")),
    path("c/<slug:campaign>/", include("characters.urls")),
    path("c/<slug:campaign>/", include("sessions.urls")),
]
