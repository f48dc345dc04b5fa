# A fleet of Gloam servers for Agones. Every server shares one key, so that a client that comes
# back to a reused address and port still trusts it; docs/hosting.md shows how to make the secret.
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: gloam
spec:
  replicas: 2
  scheduling: Packed
  template:
    spec:
      ports:
        - name: default
          portPolicy: Dynamic # gloam-agones gives the server the chosen one, as its public_port.
          containerPort: 27415
          protocol: TCPUDP # One port number, for browsers and native clients.
      health:
        initialDelaySeconds: 10
        periodSeconds: 5
        failureThreshold: 3
      template:
        spec:
          # A Service called gloam would otherwise set GLOAM_PORT.
          enableServiceLinks: false
          securityContext:
            fsGroup: 10001
            seccompProfile:
              type: RuntimeDefault
          containers:
            - name: gloam
              image: gloam-server # Replace this with your own copy of the image.
              env:
                - {name: GLOAM_KEY_FILE, value: /key/server.key}
                - {name: GLOAM_LOG_FORMAT, value: json}
                - {name: GLOAM_METRICS_PORT, value: "9415"}
              resources:
                requests: {cpu: 250m, memory: 64Mi}
                limits: {memory: 256Mi}
              securityContext:
                runAsNonRoot: true
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities:
                  drop: [ALL]
              volumeMounts:
                - {name: data, mountPath: /data}
                - {name: key, mountPath: /key, readOnly: true}
          volumes:
            - name: data
              emptyDir: {}
            - name: key
              secret:
                secretName: gloam-key
                defaultMode: 0440
