#!/bin/sh
# Remakes scowl/ and SCOWL's licence from Debian's scowl package. The Maven build does not run this.
set -eu
export LC_ALL=C.UTF-8
cd "$(dirname "$0")"
lists=/usr/share/dict/scowl
sizes='10 20 35 40 50 55 60 70'
[ -d $lists ] || { echo "$lists is missing; install the scowl package." >&2; exit 1; }

# words SIZES SPELLINGS: the lower-case words of those lists, accents folded, that are not yet written.
# Names, abbreviations and contractions are in other lists; a capital or an apostrophe marks the rest.
words() {
  for each in $1; do
    for spelling in $2; do
      [ ! -f "$lists/$spelling-words.$each" ] || cat "$lists/$spelling-words.$each"
    done
  done | iconv -f UTF-8 -t ASCII//TRANSLIT | grep -xE '[a-z]+' | sort -u | grep -vxFf "$seen"
}

seen=$(mktemp)
trap 'rm -f "$seen" "$seen.new"' EXIT
grep -v '^#' not-words.txt | tr -s ' ' '\n' >"$seen"

write() {
  words "$2" "$3" >"$seen.new"
  cat "$seen.new" >>"$seen"
  cp "$seen.new" "scowl/$1.txt"
}

for size in $sizes; do
  write "$size" "$size" 'english british'
done
others='american british_z variant_1 variant_2 british_variant_1 british_variant_2'
write other-spellings "$sizes" "$others"
# Longer words cannot be played, and these would nearly double the list.
words 80 "english british $others" | grep -xE '.{3,10}' >scowl/80.txt

# Debian's copyright file is older than the notice in SCOWL's own README, so both are kept whole.
{
  cat /usr/share/doc/scowl/copyright
  printf '\n\n'
  zcat /usr/share/doc/scowl/README.gz | sed -n '/^COPYRIGHT, SOURCES, and CREDITS:/,/^FUTURE PLANS:/p' | sed '$d'
} >../resources/META-INF/licenses/SCOWL.txt
