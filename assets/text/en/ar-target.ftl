## Why a picture cannot be looked for at all

target-too-small = The picture is too small to be a board. Each side needs at least { $side } pixels.
target-too-large = The picture is too large to be a board. A side may have at most { $side } pixels.
target-blank = The picture has too little detail to be found. Choose one with many small shapes.
