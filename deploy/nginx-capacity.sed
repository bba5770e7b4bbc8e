# For /etc/nginx/nginx.conf, where alone these can be set. Each socket takes two connections.
/^worker_rlimit_nofile /d
s/^events *{/worker_rlimit_nofile 40000;\n&/
s/worker_connections [0-9]*;/worker_connections 32768;/
