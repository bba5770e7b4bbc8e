from django.urls import path

from games.rulesets import editing, views

app_name = "rulesets"

urlpatterns = [
    path("house-rules/", views.overview, name="list"),
    path("house-rules/reference/", views.reference, name="reference"),
    path("house-rules/schema.json", views.schema_json, name="schema"),
    path("house-rules/import/", views.import_file, name="import"),
    path("house-rules/new/", editing.editor, name="new"),
    path("house-rules/check/", editing.check, name="check"),
    path("house-rules/try/", editing.trial, name="try"),
    path("house-rules/save/", editing.save, name="save"),
    path("house-rules/<slug:code>/", views.detail, name="detail"),
    path("house-rules/<slug:code>/edit/", editing.editor, name="edit"),
    path("house-rules/<slug:code>/save/", editing.save, name="save"),
    path("house-rules/<slug:code>/copy/", views.copy, name="copy"),
    path("house-rules/<slug:code>/delete/", views.delete, name="delete"),
    path("house-rules/<slug:code>/export/", views.export, name="export"),
]
