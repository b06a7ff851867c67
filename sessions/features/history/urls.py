from django.urls import path

from sessions.features.history import downloads, stars, views

urlpatterns = [
    path("", views.sessions, name="history"),
    path("sessions/<slug:session>/", views.recap, name="recap"),
    path("sessions/<slug:session>/opening/", views.opening, name="story-opening"),
    path("sessions/<slug:session>/export.md", downloads.recap, name="export-recap"),
    path("journal/", views.journal, name="journal"),
    path("journal/export.csv", downloads.history, {"extension": "csv"}, name="export-csv"),
    path("journal/export.json", downloads.history, {"extension": "json"}, name="export-json"),
    path("entries/<slug:event>/", views.entry, name="entry"),
    path("entries/<slug:event>/star/", stars.star, name="star"),
    path("story/<slug:character>/", views.story, name="story"),
    path("luck/", views.fortunes, name="luck"),
]
