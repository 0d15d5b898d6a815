<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.scopa.Scopa</id>
  <name>Scopa</name>
  <summary>Play Scopa and Escoba against the computer</summary>
  <summary xml:lang="es">Juega a la scopa y a la escoba contra el ordenador</summary>
  <summary xml:lang="fr">Jouez à la scopa et à l’escoba contre l’ordinateur</summary>
  <summary xml:lang="it">Gioca a scopa e a escoba contro il computer</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Scopa developers</developer_name>
  <description>
    <p>The Italian card game, its Spanish cousin and their regional variants, with lessons, a coach and five levels of opponent. It needs no account and never uses the network.</p>
    <p xml:lang="es">El juego de cartas italiano, su prima española y sus variantes regionales, con lecciones, un entrenador y cinco niveles de rival. No necesita cuenta y nunca usa la red.</p>
    <p xml:lang="fr">Le jeu de cartes italien, son cousin espagnol et leurs variantes régionales, avec des leçons, un coach et cinq niveaux d’adversaire. Il ne demande aucun compte et n’utilise jamais le réseau.</p>
    <p xml:lang="it">Il gioco di carte italiano, il suo cugino spagnolo e le loro varianti regionali, con lezioni, un allenatore e cinque livelli di avversario. Non richiede un account e non usa mai la rete.</p>
  </description>
  <launchable type="desktop-id">scopa.desktop</launchable>
  <provides>
    <binary>scopa</binary>
    <binary>scopa-cli</binary>
    <mediatype>application/x-scopa-match</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
