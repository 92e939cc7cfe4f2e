FROM python:3.11-slim-bookworm AS build
# hadolint ignore=DL3008
RUN apt-get update && apt-get install -y --no-install-recommends make && rm -rf /var/lib/apt/lists/*
WORKDIR /source
COPY . .
RUN make runtime PREFIX=/opt/dashwarden

FROM python:3.11-slim-bookworm
# hadolint ignore=DL3008
RUN apt-get update && apt-get install -y --no-install-recommends git openssh-client \
    chromium fonts-noto-cjk fonts-noto-color-emoji \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home --uid 1000 dashwarden \
    && install -d -o dashwarden -m 700 /data
COPY --from=build /opt/dashwarden /opt/dashwarden
ENV PATH=/opt/dashwarden/bin:$PATH \
    DASHWARDEN_HOME=/data \
    DASHWARDEN_EMBEDDING_MODEL=/opt/dashwarden/model
USER 1000
WORKDIR /data
VOLUME /data
EXPOSE 8501
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
    CMD ["python", "-c", "import json, urllib.request as r; json.load(r.urlopen('http://127.0.0.1:8501/ready'))"]
CMD ["dashwarden", "serve", "--host", "0.0.0.0"]
