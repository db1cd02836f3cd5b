#!/bin/sh
# Every page must have a title, and every file that it links to must exist.
status=0
for page in *.html; do
  fault=
  grep -q '<title>..*</title>' "$page" || fault="has no title"
  for link in $(sed -n -e 's/.* href="\([^"]*\)".*/\1/p' -e 's/.* src="\([^"]*\)".*/\1/p' "$page"); do
    [ -f "$link" ] || fault="links to $link, which is missing"
  done
  if [ -n "$fault" ]; then
    echo "FAIL $page $fault"
    status=1
  else
    echo "ok   $page"
  fi
done
exit $status
