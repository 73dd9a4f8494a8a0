uniform sampler2D poses;

in vec4 pointAndColour;
in vec4 binding;
in vec4 placeAndHeading;
in vec4 sizePoseAndGlow;
in vec4 outfit;

out vec3 point;
flat out vec4 paint; // The fourth number is its glow.

vec3 posed(float joint) {
    ivec2 texel = ivec2(2 * int(joint), int(sizePoseAndGlow.z));
    vec4 turn = texelFetch(poses, texel, 0);
    vec3 shift = texelFetch(poses, texel + ivec2(1, 0), 0).xyz;
    vec3 rest = pointAndColour.xyz;
    return shift + rest + 2.0 * cross(turn.xyz, cross(turn.xyz, rest) + turn.w * rest);
}

void main() {
    vec3 local = mix(posed(binding.x), posed(binding.y), binding.z) * sizePoseAndGlow.xyx;
    vec2 facing = vec2(sin(placeAndHeading.w), cos(placeAndHeading.w));
    point = placeAndHeading.xyz + vec3(dot(local.xz, facing.yx), local.y,
                                       local.z * facing.y - local.x * facing.x);
    float colour = binding.w < 0.5 ? pointAndColour.w : outfit[int(binding.w) - 1];
    paint = vec4(unpacked(colour), sizePoseAndGlow.w);
    gl_Position = worldToTarget * vec4(point, 1.0);
}
