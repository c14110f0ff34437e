solutions:
  # It has Python, C++ and Rust.
  image: rust:1-bookworm
  timeout: 30m
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    GIT_DEPTH: "0"
    KATA_CACHE_DIR: /tmp/kata-cache
  script:
    - curl -fsSL -o /tmp/install.sh https://github.com/OWNER/kata/releases/download/VERSION/install.sh
    - sh /tmp/install.sh /usr/local/bin
    # For Java and JavaScript. Remove it if nobody uses them.
    - apt-get update && apt-get install --yes default-jdk-headless nodejs
    # The target's tip, for a submitter chooses the merge base.
    - git fetch origin "+refs/heads/$CI_MERGE_REQUEST_TARGET_BRANCH_NAME:refs/heads/kata-base"
    # If solutions are kept in other folders than solutions/, name them all after `kata test`.
    - kata test --untrusted --judge-from kata-base --changed-since kata-base --seed random
      --report junit=report.xml --report html=report.html
  artifacts:
    when: always
    paths: [report.html]
    reports:
      junit: report.xml
