# Two consoles behind nginx, on PostgreSQL. Put POSTGRES_PASSWORD, and any other setting, in .env.
services:
  console:
    build: .
    init: true
    restart: unless-stopped
    deploy:
      replicas: 2
    env_file: .env
    environment:
      DASHWARDEN_HOME: /data
      DATABASE_URL: postgresql://dashwarden@database/dashwarden
      # Apart from the address, in which a password's punctuation would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - home:/data
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:16
    restart: unless-stopped
    environment:
      POSTGRES_USER: dashwarden
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, dashwarden]
      interval: 5s
      retries: 20
    volumes:
      - database:/var/lib/postgresql/data

  proxy:
    image: nginx:1.28-alpine
    restart: unless-stopped
    ports:
      - ${DASHWARDEN_LISTEN:-127.0.0.1:8080}:8080
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/conf.d/default.conf:ro
    depends_on:
      console:
        condition: service_healthy
        restart: true # nginx looks the consoles' addresses up only when it starts.

volumes:
  home:
  database:
