from django.urls import path
from django.views.generic import TemplateView

from accounts.access import account_required
from accounts.views import avatar, entrance, links, passwords, settings, socket_token

urlpatterns = [
    path("accounts/login/", entrance.sign_in, name="login"),
    path("accounts/logout/", entrance.sign_out, name="logout"),
    path("accounts/signup/", entrance.sign_up, name="signup"),
    path("accounts/invitation/<slug:key>/", entrance.invitation, name="sign_up_invitation"),
    path("accounts/guest/", entrance.guest, name="guest"),
    path("accounts/name/", entrance.guest_name, name="guest_name"),
    path("accounts/device/", links.other_device, name="other_device"),
    path("accounts/link/<str:secret>/", links.open_link, name="sign_in_link"),
    path("admin/sign-in-link/<int:pk>/", links.recovery_link, name="recovery_link"),
    path("admin/login/", entrance.admin_sign_in),
    path("accounts/socket-token/", socket_token.socket_token, name="socket_token"),
    path("accounts/settings/", settings.account_settings, name="account_settings"),
    path("accounts/tokens/", settings.create_token, name="create_token"),
    path("accounts/tokens/<int:pk>/revoke/", settings.revoke_token, name="revoke_token"),
    path(
        "accounts/password/",
        account_required(passwords.ChangeView.as_view()),
        name="password_change",
    ),
    path("accounts/reset/", passwords.ResetView.as_view(), name="password_reset"),
    path(
        "accounts/reset/sent/",
        TemplateView.as_view(template_name="accounts/reset_sent.html"),
        name="password_reset_done",
    ),
    path(
        "accounts/reset/<uidb64>/<token>/",
        passwords.ResetConfirmView.as_view(),
        name="password_reset_confirm",
    ),
    path("avatars/<str:public_id>.svg", avatar.avatar, name="avatar"),
]
