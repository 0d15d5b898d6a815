"""The search, on bitmasks: typed Python that runs as it is, and some 100 times faster compiled.

Read `dialect` first. The rest of the game calls only `entry`, through `game.ai.loader`.
"""
