# Any Debian-based image with Python 3.11 or later, its headers and its venv module.
ARG BASE_IMAGE=python:3.11-slim-bookworm

FROM ${BASE_IMAGE} AS build
# Debian drops superseded versions from its archive, so pinning these would break the build.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends gcc libc6-dev \
    && rm -rf /var/lib/apt/lists/*
WORKDIR /source
COPY . .
# An install whose compiler fails still succeeds, with an interpreted engine. An image must not.
RUN python3 -m venv /opt/wordnet \
    && /opt/wordnet/bin/pip install --no-cache-dir --constraint constraints.txt . \
    && /opt/wordnet/bin/python -c "import wordnet_engine; assert wordnet_engine.COMPILED"

FROM ${BASE_IMAGE}
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data wordnet \
    && install --directory --owner wordnet --group wordnet /data
COPY --from=build /opt/wordnet /opt/wordnet
ENV PATH=/opt/wordnet/bin:$PATH \
    WORDNET_HOST=0.0.0.0
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=30s CMD ["python", "-c", "\
import http.client, sys; \
from wordnet_api.platform.core.settings import Settings; \
server = http.client.HTTPConnection('127.0.0.1', Settings().port); \
server.request('GET', '/readyz'); \
sys.exit(server.getresponse().status != 200)"]
ENTRYPOINT ["wordnet"]
CMD ["serve"]
