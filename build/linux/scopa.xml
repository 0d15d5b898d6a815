<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-scopa-match">
    <comment>Scopa match</comment>
    <comment xml:lang="es">Partida de Scopa</comment>
    <comment xml:lang="fr">Partie de Scopa</comment>
    <comment xml:lang="it">Partita di Scopa</comment>
    <sub-class-of type="application/json"/>
    <icon name="scopa"/>
    <glob pattern="*.scopa"/>
  </mime-type>
</mime-info>
