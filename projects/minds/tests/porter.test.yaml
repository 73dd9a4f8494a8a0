# The urchin moves the key while the porter is on his way to it, so the porter plans again.
populace: 1
seconds: 60
expect:
  - porter is in state fetch-from-table at 2 s
  - urchin holds key by 5 s
  - porter never comes within 3 m of table
  - porter is in state fetch-from-shelf between 5 s and 15 s
  - porter holds key between 10 s and 25 s
  - porter never comes within 2 m of rack before 30 s
  - porter holds parcel after 25 s
  - porter comes within 1.5 m of rack by 58 s
  - porter never holds parcel after 59 s
