# Add to .gitlab-ci.yml. Fill in GAUNTLET_CLONE_URL and GAUNTLET_COMMIT, and turn on "Pipelines must
# succeed". The image needs git, Node 20.19 or later, and your project's toolchain.
#
# To approve `loosened` and `test` findings, a reviewer adds the label that the job prints, and runs a
# new pipeline. The label names the commit, so a later one does not inherit it.
gauntlet:
  stage: test
  image: node:22
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  variables:
    GAUNTLET_REPO: GAUNTLET_CLONE_URL
    GAUNTLET_REF: GAUNTLET_COMMIT
    # The merge base needs the history.
    GIT_DEPTH: '0'
  before_script:
    - clone=$(mktemp -d) && git clone --quiet "$GAUNTLET_REPO" "$clone"
    - npm install --global "git+file://$clone#$GAUNTLET_REF"
    # Install your dependencies and the coverage tool here.
  script:
    # For shards, list their jobs under `needs`, and replace --run with a --coverage for each report.
    - |
      label=$(printf 'gauntlet-approved-%.12s' "${CI_MERGE_REQUEST_SOURCE_BRANCH_SHA:-$CI_COMMIT_SHA}")
      case ",${CI_MERGE_REQUEST_LABELS:-}," in *",$label,"*) approved=true ;; *) approved=false ;; esac
      echo "The approval label for this commit is $label."
      gauntlet check --run --allow-loosening="$approved" --also gitlab=gl-code-quality-report.json
  artifacts:
    when: always
    reports:
      codequality: gl-code-quality-report.json
