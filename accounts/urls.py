from django.contrib.auth.views import LogoutView
from django.urls import path

from accounts.views import avatar, entrance, socket_token

urlpatterns = [
    path("accounts/login/", entrance.SignInView.as_view(), name="login"),
    path("accounts/logout/", LogoutView.as_view(), name="logout"),
    path("accounts/signup/", entrance.sign_up, name="signup"),
    path("accounts/guest/", entrance.guest, name="guest"),
    path("accounts/socket-token/", socket_token.socket_token, name="socket_token"),
    path("avatars/<str:public_id>.svg", avatar.avatar, name="avatar"),
]
