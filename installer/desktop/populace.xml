<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-populace-world">
    <comment>Populace world</comment>
    <comment xml:lang="de">Populace-Welt</comment>
    <comment xml:lang="ja">Populace ワールド</comment>
    <sub-class-of type="application/x-yaml"/>
    <icon name="populace"/>
    <glob pattern="world.yaml" weight="60"/>
    <glob pattern="*.world.yaml" weight="60"/>
  </mime-type>
  <mime-type type="application/x-populace-take">
    <comment>Populace take</comment>
    <comment xml:lang="de">Populace-Take</comment>
    <comment xml:lang="ja">Populace テイク</comment>
    <icon name="populace"/>
    <glob pattern="*.take"/>
    <magic><match type="string" offset="0" value="POPULACE TAKE\n"/></magic>
  </mime-type>
</mime-info>
