version: "2"

run:
  build-tags: [e2e]

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - durationcheck
    - errname
    - errorlint
    - exhaustive
    - gocognit
    - gocritic
    - intrange
    - modernize
    - nilerr
    - nolintlint
    - predeclared
    - revive
    - thelper
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    exhaustive:
      default-signifies-exhaustive: true
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    depguard:
      rules:
        only-platform-uses-sdl:
          files: ["$all", "!**/src/platform/**"]
          deny:
            - pkg: github.com/veandco/go-sdl2
              desc: only src/platform talks to SDL
        the-frame-uses-no-file:
          files: ["**/src/app/**", "**/src/ui/**", "**/src/screens/arcade/**", "**/src/screens/player/**", "**/src/screens/page/**", "!$test"]
          deny:
            - pkg: os
              desc: files are for the worker's jobs, through state and store
        app-knows-no-screen:
          files: ["**/src/app/**"]
          deny:
            - pkg: compuclick/src/screens
              desc: screens use app, never the reverse
        rules-are-plain-go:
          files: ["**/src/games/**", "**/src/quiz/**", "**/src/learn/**", "!$test"]
          deny:
            - pkg: os
              desc: a game has no file system; it returns events
            - pkg: time
              desc: a game has no clock; it counts ticks
            - pkg: compuclick/src/store
              desc: a game returns events, and app stores them
            - pkg: compuclick/src/app
              desc: app runs games, never the reverse
            - pkg: compuclick/src/platform
              desc: a game draws into a list
        click-stands-alone:
          files: ["**/src/games/click/**"]
          deny:
            - pkg: compuclick/src/games/shuffle
              desc: a game imports no other game
            - pkg: compuclick/src/games/adventure
              desc: a game imports no other game
        adventure-stands-alone:
          files: ["**/src/games/adventure/**"]
          deny:
            - pkg: compuclick/src/games/click
              desc: a game imports no other game
            - pkg: compuclick/src/games/shuffle
              desc: a game imports no other game
        shuffle-stands-alone:
          files: ["**/src/games/shuffle/**"]
          deny:
            - pkg: compuclick/src/games/click
              desc: a game imports no other game
            - pkg: compuclick/src/games/adventure
              desc: a game imports no other game

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [compuclick]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
