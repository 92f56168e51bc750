# These hold untested code and escape hatches on purpose.
exclude: [/examples, fixtures]
