"""Our pictures. Each has a file of its name in static/pictures, and a word `picture-<name>`."""

# In this order for good: seeds and saved games refer to a picture by its position.
OUR_PICTURES = (
    "apple balloon bee boat butterfly car cat duck elephant fish "
    "flower house key moon mushroom rocket snail sun tree umbrella "
    "ball bell book cake crown frog owl snowman star train"
).split(" ")
# A board that these can fill draws from these alone, so that its seed deals what it always dealt.
FIRST_PICTURES = 20
