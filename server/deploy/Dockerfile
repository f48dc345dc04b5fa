# From the project's root: docker build -f server/deploy/Dockerfile -t gloam-server .
FROM debian:12-slim AS build
COPY . /gloam
WORKDIR /gloam
RUN ./run server --version \
    && ./run build web \
    && apt-get install -y --no-install-recommends dpkg-dev file \
    && cmake --build build --target package

FROM debian:12-slim
COPY --from=build /gloam/build/gloam-server_*.deb /tmp/
RUN apt-get update \
    && apt-get install -y --no-install-recommends /tmp/gloam-server_*.deb curl jq \
    && rm -rf /tmp/gloam-server_*.deb /var/lib/apt/lists/* \
    && install -d -o 10001 -g 10001 -m 700 /data
USER 10001:10001
ENV GLOAM_DATA_DIR=/data
VOLUME /data
# Published under another number, as by -p 30000:27415/udp, it needs -e GLOAM_PUBLIC_PORT=30000.
EXPOSE 27415/udp 27415/tcp
HEALTHCHECK CMD ["gloam-server", "ctl", "status"]
ENTRYPOINT ["gloam-agones"]
