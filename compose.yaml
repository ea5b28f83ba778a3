services:
  partydice:
    build: .
    restart: unless-stopped
    init: true
    env_file: .env
    environment:
      # Wins over .env, so that the games are always on the volume.
      DATABASE_PATH: /data/partydice.db
      # A container's loopback is its own. From outside, only the port below and Caddy reach it.
      WEB_HOST: 0.0.0.0
    ports:
      - "127.0.0.1:${WEB_PORT:-8642}:${WEB_PORT:-8642}"
    volumes:
      - data:/data
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    logging:
      driver: local

  # HTTPS for guests anywhere. In .env: PUBLIC_URL=https://your.domain and COMPOSE_PROFILES=https
  caddy:
    profiles: [https]
    image: caddy:2
    restart: unless-stopped
    environment:
      PUBLIC_URL: ${PUBLIC_URL:-}
      PARTYDICE: partydice:${WEB_PORT:-8642}
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    logging:
      driver: local

volumes:
  data:
  certificates:
