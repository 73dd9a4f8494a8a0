// Comes before every shader. In the cartoon look colours stay in sRGB throughout, as a painter would
// mix them. The realistic look makes them linear.

uniform mat4 worldToClip;
uniform mat4 worldToShadow;
uniform mat4 worldToFarShadow;
uniform sampler2DShadow shadowMap;
uniform sampler2D image;
uniform float alphaCutoff;
uniform vec3 eye;
uniform vec4 frame; // Its size in pixels, the near plane's distance, and the angle of a pixel.
uniform float seconds;
uniform vec3 towardSun;
uniform vec3 sunlight;
uniform vec3 shade;
uniform vec3 haze;
uniform float murk;        // One over the visibility.
uniform vec4 markedPlace;  // A centre and a gaze, on the ground.
uniform vec4 markedSenses; // Sight, hearing, and the sine and cosine of the half-angle.

uniform vec2 markedHeights;

const int fineness = FINENESS; // Samples along each side of a pixel.
const int shadowTaps = SHADOW_TAPS;

// A `RenderOutput`.
uniform int outputKind;
const int plainPicture = 0, clearPicture = 1, depthData = 2;

#if TRANSLUCENT
uniform float opacity;
#else
const float opacity = 1.0;
#endif

// How a triangle takes its corners' colours. A flat one has its last corner's.
#if CURVED
#define PAINTED smooth
#else
#define PAINTED flat
#endif

const float pi = 3.14159265;

vec3 unpacked(float colour) {
    int bits = int(colour);
    return vec3(bits >> 16, (bits >> 8) & 255, bits & 255) / 255.0;
}

vec3 linearOf(vec3 srgb) {
    return mix(srgb / 12.92, pow((srgb + 0.055) / 1.055, vec3(2.4)), step(0.04045, srgb));
}

vec4 projected(vec3 point) {
    return (FAR_SHADOW == 1 ? worldToFarShadow : SHADOW == 1 ? worldToShadow : worldToClip) *
           vec4(point, 1.0);
}

vec3 turned(vec3 local, vec2 facing) {
    return vec3(dot(local.xz, facing.yx), local.y, local.z * facing.y - local.x * facing.x);
}

vec3 inShadowMap(vec3 point) {
    return 0.5 * (worldToShadow * vec4(point, 1.0)).xyz + vec3(0.5, 0.5, 0.4998);
}

// From 0 in shadow to 1 in the sun, which it also is beyond the map.
float sunniness(vec3 inMap) {
    float sum = 0.0;
    vec2 aside = vec2(0.0005, 0.00025) * float(shadowTaps > 1);
    for (int tap = 0; tap < shadowTaps; ++tap) {
        sum += textureLod(shadowMap, inMap + vec3(aside, 0.0), 0.0);
        aside = vec2(-aside.y, aside.x);
    }
    vec2 fromMiddle = abs(inMap.xy - 0.5);
    float beyond = clamp(20.0 * max(fromMiddle.x, fromMiddle.y) - 9.0, 0.0, 1.0);
    return max(sum / float(shadowTaps), beyond);
}

// The opacity of black that darkens a background as much as a shadow does the ground.
float shadowMatte(float sunny) {
    float darkening = 1.0 - dot(shade, vec3(1.0)) / (dot(sunlight, vec3(1.0)) + 0.01);
    return (1.0 - sunny) * clamp(darkening, 0.2, 0.8);
}

// Lays the cone and the hearing circle over a level surface. `pixel` is one's width in metres.
vec3 withMarks(vec3 colour, vec3 point, float pixel) {
    if (MARKED == 1) {
        vec2 offset = point.xz - markedPlace.xy;
        float range = length(offset);
        float ahead = dot(offset, markedPlace.zw);
        float aside = abs(offset.x * markedPlace.w - offset.y * markedPlace.z);
        float pastSide = aside * markedSenses.w - ahead * markedSenses.z;
        float pastCone = max(range - markedSenses.x, pastSide);
        float cone = pastCone < 0.0 ? (pastCone > -2.0 * pixel ? 0.9 : 0.25) : 0.0;
        float pastCircle = range - markedSenses.y;
        float circle = pastCircle < 0.0 ? (pastCircle > -2.0 * pixel ? 0.9 : 0.14) : 0.0;
        float within = step(markedHeights.x, point.y) * step(point.y, markedHeights.y);
        colour = mix(colour, vec3(0.2, 0.5, 0.9), circle * within);
        colour = mix(colour, vec3(1.0, 0.6, 0.1), cone * within);
    }
    return colour;
}

vec4 hazed(vec3 colour, float distance) {
    float far = distance * murk;
    return vec4(mix(colour, haze, far * far / (1.0 + far * far)), opacity);
}
