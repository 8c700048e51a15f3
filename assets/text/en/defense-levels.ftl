defense-level-01-meadow = Mill Meadow
defense-level-02-pasture = Open Pasture
defense-level-03-fords = Three Fords

defense-level-1-coarse = Coarse
defense-level-2-open = Open
defense-level-3-medium = Medium
defense-level-4-close = Close
defense-level-5-fine = Fine
