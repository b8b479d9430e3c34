"""The Room's driver on a server: HTTP, WebSockets and stores."""
