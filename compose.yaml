services:
  partydice:
    build: .
    restart: unless-stopped
    init: true
    env_file: .env
    environment:
      # Wins over .env, so that the games are always on the volume.
      DATABASE_PATH: /data/partydice.db
    volumes:
      - data:/data
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    logging:
      driver: local

volumes:
  data:
