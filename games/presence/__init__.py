"""Who is online, and the sockets that they have on this worker."""
