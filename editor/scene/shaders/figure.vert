uniform sampler2D joints;

in vec4 pointAndColour;
in vec4 normalAndOpacity;
in vec2 spot;
in vec2 paintAndSlot;
in vec4 jointIndices;
in vec4 weights;
in vec4 moreJointIndices;
in vec4 moreWeights;
in vec4 placeAndHeading;
in vec4 sizePoseAndGlow;
in vec4 outfit;
in float deformation;

#import "realistic/details.vert"

#if REALISTIC
out vec3 point;
out vec3 outward;
out float clearance;
#endif
out vec2 inImage;
#if !SHADOW
out vec4 inMapAndFacing;
PAINTED out vec3 paint;
#endif

#if TRANSLUCENT
out float vertexOpacity;
#endif
#if DATA
flat out float label;
#endif

mat3x4 matrixAt(float index) {
    int joint = int(index);
    ivec2 texel = ivec2(3 * (joint & 255), joint >> 8);
    return mat3x4(texelFetch(joints, texel, 0), texelFetch(joints, texel + ivec2(1, 0), 0),
                  texelFetch(joints, texel + ivec2(2, 0), 0));
}

mat3x4 jointAt(float index) {
    return matrixAt(sizePoseAndGlow.z + index);
}

mat3x4 blendOf(vec4 indices, vec4 shares) {
    return shares.x * jointAt(indices.x) + shares.y * jointAt(indices.y) +
           shares.z * jointAt(indices.z) + shares.w * jointAt(indices.w);
}

void main() {
    vec4 rest = vec4(pointAndColour.xyz, 1.0);
    vec3 normal = normalAndOpacity.xyz;
    vec2 colourAndShown = vec2(pointAndColour.w, 1.0);
#if DEFORMS
    if (paintAndSlot.y >= 0.0) {
        mat4x3 deformed = transpose(matrixAt(deformation + paintAndSlot.y));
        rest.xyz = deformed[0];
        normal = deformed[1];
        colourAndShown = deformed[2].xy;
    }
#endif
#if INFLUENCES <= 2
    mat3x4 turn = jointAt(jointIndices.x);
#elif INFLUENCES == 4
    mat3x4 turn = blendOf(jointIndices, weights);
#else
    mat3x4 turn = blendOf(jointIndices, weights) + blendOf(moreJointIndices, moreWeights);
#endif
    vec3 local = rest * turn;
#if INFLUENCES == 2
    local = mix(local, rest * jointAt(jointIndices.y), weights.y);
#endif
    local *= sizePoseAndGlow.xyx;
    vec2 facing = vec2(sin(placeAndHeading.w), cos(placeAndHeading.w));
#if !REALISTIC
    vec3 point, outward;
#endif
    point = placeAndHeading.xyz + turned(local, facing);
    inImage = spot;
#if DATA
    label = sizePoseAndGlow.w;
#endif
    // A hidden vertex lies beyond the far plane.
    gl_Position = colourAndShown.y > 0.0 ? projected(point) : vec4(0.0, 0.0, 2.0, 1.0);
#if TRANSLUCENT
    vertexOpacity = normalAndOpacity.w;
#endif
#if !SHADOW
    outward = normalize(turned(vec4(normal, 0.0) * turn, facing));
    // Its shadow is cast by a coarser mesh, so it looks for others' a little way off.
    inMapAndFacing = vec4(inShadowMap(point + towardSun * (0.1 + 0.5 * sizePoseAndGlow.y)),
                          dot(outward, towardSun));
    paint = unpacked(colourAndShown.x);
    paint *= paintAndSlot.x < 0.5 ? vec3(1.0) : unpacked(outfit[int(max(paintAndSlot.x, 1.0)) - 1]);
    paint = mix(paint, vec3(1.0, 0.85, 0.4), 0.18 * sizePoseAndGlow.w);
#endif
#if REALISTIC
    clearance = 0.1 + 0.12 * sizePoseAndGlow.y;
    paint = linearOf(paint);
    passDetails(mat3(turn), facing);
#endif
}
