FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN pip wheel --no-cache-dir --wheel-dir /wheels .

FROM python:3.13-slim
# Pillow needs FriBiDi to draw names in Arabic, Hindi and other scripts that are shaped.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends libfribidi0 \
    && rm -rf /var/lib/apt/lists/*
RUN --mount=from=build,source=/wheels,target=/wheels \
    pip install --no-cache-dir --no-index /wheels/*.whl \
    && useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin partydice \
    && install -d -o partydice -g partydice -m 700 /data
USER 10001
WORKDIR /data
VOLUME /data
ENV DATABASE_PATH=/data/partydice.db
ENTRYPOINT ["partydice"]
