from django.urls import path

from sessions.histoire_veritable.leads import page

urlpatterns = [path("case-file/", page.case_file, name="case-file")]
