# Plays each sheet's SpriteFrames in an AnimatedSprite2D, and compares it with the sheet's JSON and PNG.
extends SceneTree

const GROUND := Vector2i(96, 128)
const BACKDROP := Color(1, 0, 1)
## As given to --fixed-fps.
const STEP := 1.0 / 240

var sprite := AnimatedSprite2D.new()
var checks := 0
var failures := 0


func _initialize() -> void:
	sprite.position = GROUND
	root.add_child(sprite)
	for species: String in ["deer", "duck", "crab"]:
		await check_sheet(species)
	print("%d checks, %d failed" % [checks, failures])
	quit(1 if failures > 0 or checks == 0 else 0)


func expect(holds: bool, what: String) -> void:
	checks += 1
	if not holds:
		failures += 1
		printerr("Failed: ", what)


func check_sheet(species: String) -> void:
	var path := "res://art/" + species
	var data: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(path + ".json"))
	var picture := Image.new()
	picture.load_png_from_buffer(FileAccess.get_file_as_bytes(path + ".png"))
	picture.convert(Image.FORMAT_RGBA8)
	sprite.sprite_frames = load(path + ".tres")
	expect(sprite.sprite_frames.get_animation_names().size() == data.animations.size(), species + " has every animation")
	expect(sprite.sprite_frames.get_meta("clips")[species + "-attack-e"].events[0].name == "strike", species + " has its events")
	for animation: String in data.animations:
		var frames: Array = data.animations[animation].map(func(id: String) -> Dictionary: return data.frames[id])
		expect(sprite.sprite_frames.get_frame_count(animation) == frames.size(), animation + " has every frame")
		for index in frames.size():
			await check_pixels(animation, index, frames[index], picture)
		if animation.ends_with("-e"):
			await check_timing(animation, frames, data.clips[animation].loops)


## What Godot draws must be the frame's pixels, with its anchor on the node's origin.
func check_pixels(animation: String, index: int, frame: Dictionary, picture: Image) -> void:
	sprite.stop()
	sprite.animation = animation
	sprite.frame = index
	await RenderingServer.frame_post_draw
	var drawn := root.get_texture().get_image()
	drawn.convert(Image.FORMAT_RGBA8)
	var cell := Rect2i(frame.frame.x, frame.frame.y, frame.frame.w, frame.frame.h)
	var anchor := Vector2i((Vector2(frame.anchor.x, frame.anchor.y) * Vector2(cell.size)).round())
	var expected := Image.create(drawn.get_width(), drawn.get_height(), false, Image.FORMAT_RGBA8)
	expected.fill(BACKDROP)
	expected.blend_rect(picture, cell, GROUND - anchor)
	expect(drawn.get_data() == expected.get_data(), "%s frame %d is drawn as the sheet has it" % [animation, index])


## One pass must take as long as its frames add up to, and then start again only if the clip loops.
func check_timing(animation: String, frames: Array, loops: bool) -> void:
	var seconds: float = frames.size() * frames[0].duration / 1000.0
	var ends := []
	var note_loop := func() -> void: ends.append(true)
	var note_end := func() -> void: ends.append(false)
	sprite.animation_looped.connect(note_loop)
	sprite.animation_finished.connect(note_end)
	sprite.stop()
	sprite.play(animation)
	var elapsed := 0.0
	while ends.is_empty() and elapsed < 2 * seconds:
		await process_frame
		elapsed += STEP
	sprite.animation_looped.disconnect(note_loop)
	sprite.animation_finished.disconnect(note_end)
	# The JSON rounds each frame to a millisecond.
	expect(absf(elapsed - seconds) <= 3 * STEP + frames.size() * 0.0005, "%s takes %.3f s, not %.3f" % [animation, seconds, elapsed])
	expect(ends == [loops], animation + " loops as its clip does")
