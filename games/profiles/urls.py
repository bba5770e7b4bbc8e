from django.urls import path

from games.profiles import bot_accounts, views

urlpatterns = [
    path("players/<str:name>/", views.profile, name="profile"),
    path("accounts/delete/", views.delete_account, name="delete_account"),
    path("accounts/bot/", bot_accounts.declare_bot, name="declare_bot"),
]
