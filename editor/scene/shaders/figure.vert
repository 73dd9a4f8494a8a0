uniform sampler2D joints;

in vec4 pointAndColour;
in vec4 binding;
in vec3 normal;
in vec2 spot;
in vec4 placeAndHeading;
in vec4 sizePoseAndGlow;
in vec4 outfit;

out vec2 inImage;
#if !SHADOW
out vec4 inMapAndFacing;
PAINTED out vec3 paint;
#endif

mat3x4 jointAt(float index) {
    int joint = int(sizePoseAndGlow.z + index);
    ivec2 texel = ivec2(3 * (joint & 255), joint >> 8);
    return mat3x4(texelFetch(joints, texel, 0), texelFetch(joints, texel + ivec2(1, 0), 0),
                  texelFetch(joints, texel + ivec2(2, 0), 0));
}

void main() {
    vec4 rest = vec4(pointAndColour.xyz, 1.0);
    mat3x4 other = jointAt(binding.y);
    vec3 local = mix(rest * jointAt(binding.x), rest * other, binding.z) * sizePoseAndGlow.xyx;
    vec2 facing = vec2(sin(placeAndHeading.w), cos(placeAndHeading.w));
    vec3 point = placeAndHeading.xyz + turned(local, facing);
    inImage = spot;
    gl_Position = projected(point);
#if !SHADOW
    vec3 outward = normalize(turned(vec4(normal, 0.0) * other, facing));
    // Its shadow is cast by a coarser mesh, so it looks for others' a little way off.
    inMapAndFacing = vec4(inShadowMap(point + towardSun * (0.1 + 0.5 * sizePoseAndGlow.y)),
                          dot(outward, towardSun));
    paint = unpacked(pointAndColour.w);
    paint *= binding.w < 0.5 ? vec3(1.0) : unpacked(outfit[int(max(binding.w, 1.0)) - 1]);
    paint = mix(paint, vec3(1.0, 0.85, 0.4), 0.18 * sizePoseAndGlow.w);
#endif
}
