# Bash completion for each of Populace's programs. It asks them, so it is never out of date.
# shellcheck shell=bash

_populace() {
    local current=$2 asked=("$1") commands typed words
    commands=$(LC_ALL=C "$1" --help | sed -En '/^Subcommands/,$ s/^  ([a-z]+) .*/\1/p')
    for typed in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ -n $commands ]] && grep -qxF -- "$typed" <<<"$commands"; then
            asked+=("$typed")
            commands=
        fi
    done
    # Where there is no word to offer, the shell offers files.
    words=$commands
    if [[ $current == -* ]]; then
        words=$(LC_ALL=C "${asked[@]}" --help | grep -oE -- '--[a-z][a-z-]*')
    elif [[ $3 == -* ]]; then
        words=
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _populace populace populace-editor populace-player populace-render populace-server
