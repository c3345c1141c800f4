# Word Net on PostgreSQL. docs/docker.md says how to run it.
name: wordnet

services:
  server:
    build: .
    restart: unless-stopped
    environment:
      WORDNET_DATABASE_URL: postgresql://wordnet@database/wordnet
      # Outside the URL, so that it needs no escaping.
      PGPASSWORD: &password ${POSTGRES_PASSWORD:?choose a password and put it in .env}
      WORDNET_WORKERS:
      WORDNET_CORS_ORIGINS:
      WORDNET_METRICS_TOKEN:
      WORDNET_SMTP_URL:
      WORDNET_MAIL_FROM:
      WORDNET_PUBLIC_URL:
      # A proxy on the host arrives from the gateway.
      WORDNET_TRUSTED_PROXIES: ${WORDNET_TRUSTED_PROXIES:-172.29.83.1}
    ports:
      - ${PUBLISH:-127.0.0.1:8000}:8000
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: wordnet
      POSTGRES_PASSWORD: *password
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that first fills the volume listens only on a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=wordnet]
      interval: 5s
      start_period: 60s

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.83.0/24
          gateway: 172.29.83.1

volumes:
  database:
