#!/usr/bin/env bash
# update.sh          brings each .po file up to date with the messages in the source
# update.sh --check  fails if a message is missing, unused, fuzzy, or has other {0} places than the English
set -euo pipefail
cd "$(dirname "$0")/../.."

template=$(mktemp)
trap 'rm -f "$template"' EXIT

mapfile -t errors < <(grep -rhoP '(struct|class) \K\w*Error\b' game | sed 's/^/-k/')

# Our places look like Python's, which is how msgfmt comes to check them.
find game -name '*.[ch]pp' | LC_ALL=C sort |
    xgettext --files-from - --output - --language C++ --from-code UTF-8 --add-comments=TRANSLATORS: \
        --add-location=file --no-wrap --keyword= \
        -ktr -ktr_as:1c,2 -ktr_plural:1,2 -ktranslatable -kMessage -kplural:1,2 "${errors[@]}" |
    awk -v RS= -v ORS='\n\n' '{
        sub(/#, (no-)?c-format\n/, "")
        if (/\nmsgid.*\{[0-9]\}/) sub(/\nmsg(ctxt|id) /, "\n#, python-brace-format&")
        print
    }' >"$template"

for translation in assets/translations/*.po; do
    if [[ ${1-} == --check ]]; then
        msgcmp "$translation" "$template"
        msgcmp --use-untranslated "$template" "$translation"
        msgmerge --quiet "$translation" "$template" | msgfmt --check-format --output-file /dev/null -
    else
        msgmerge --quiet --no-fuzzy-matching "$translation" "$template" |
            msgattrib --no-obsolete --no-wrap | sed '/^"POT-Creation-Date/d' >"$translation.new"
        mv "$translation.new" "$translation"
        msgfmt --statistics --output-file /dev/null "$translation"
    fi
done
