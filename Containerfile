FROM python:3.11-slim

COPY pyproject.toml requirements.txt README.md LICENSE /build/
COPY src /build/src
RUN pip install --no-cache-dir --constraint /build/requirements.txt /build \
    && rm -r /build \
    && useradd --system --uid 10001 fivedice \
    && install --directory --owner fivedice /data

USER 10001
ENV FIVEDICE_HOME=/data
VOLUME /data
EXPOSE 8055
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8055/healthz')"]
ENTRYPOINT ["fivedice"]
CMD ["serve", "--host", "0.0.0.0"]
