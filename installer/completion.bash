# Bash completion for each of Populace's programs. It asks them, so it is never out of date.
# shellcheck shell=bash

_populace() {
    local current=$2 asked=("$1") words
    if [[ ${1##*/} == populace ]] && ((COMP_CWORD > 1)); then
        asked+=("${COMP_WORDS[1]}")
    fi
    if [[ $current == -* ]]; then
        words=$(LC_ALL=C "${asked[@]}" --help 2>/dev/null | grep -oE -- '--[a-z][a-z-]*')
    elif [[ ${1##*/} == populace ]] && ((COMP_CWORD == 1)); then
        words=$(LC_ALL=C "$1" --help | sed -En 's/^  ([a-z]+) .*/\1/p')
    else
        return # The shell then offers files.
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _populace populace populace-editor populace-player populace-server
