// Comes before every shader. Colours are linear until `finished` encodes them.

uniform mat4 worldToClip;
uniform mat4 worldToShadow;
uniform sampler2DShadow shadowMap;
uniform float shadowTexel; // In metres.
uniform vec3 towardSun;
uniform vec3 eye;
uniform float hazeDistance;
uniform vec4 markedPlace;  // A centre and a gaze, on the ground.
uniform vec4 markedSenses; // Sight, hearing, and the sine and cosine of the half-angle.

const vec3 sunlight = vec3(0.66, 0.58, 0.44);
const vec3 skylight = vec3(0.44, 0.49, 0.60);
const vec3 groundlight = vec3(0.36, 0.31, 0.27);
const vec3 haze = vec3(0.84, 0.83, 0.78);

vec3 unpacked(float colour) {
    int bits = int(colour);
    vec3 encoded = vec3(bits >> 16, (bits >> 8) & 255, bits & 255) / 255.0;
    return encoded * encoded;
}

float sunniness(vec3 point, vec3 normal) {
    vec3 inMap = (worldToShadow * vec4(point + normal * 1.8 * shadowTexel, 1.0)).xyz;
    float outside = smoothstep(0.9, 1.0, max(abs(inMap.x), abs(inMap.y)));
    return max(texture(shadowMap, 0.5 * inMap + vec3(0.5, 0.5, 0.4998)), outside);
}

vec3 lit(vec3 colour, vec3 point, vec3 normal) {
    float facing = clamp(1.4 * dot(normal, towardSun), 0.0, 1.0);
    vec3 ambient = mix(groundlight, skylight, 0.5 + 0.5 * normal.y);
    return colour * (ambient + sunlight * facing * sunniness(point, normal));
}

// Lays the cone and the hearing circle over a level surface. `pixel` is one's width in metres.
vec3 withMarks(vec3 colour, vec3 point, float pixel) {
    vec2 offset = point.xz - markedPlace.xy;
    float range = length(offset);
    float ahead = dot(offset, markedPlace.zw);
    float aside = abs(offset.x * markedPlace.w - offset.y * markedPlace.z);
    float pastSide = aside * markedSenses.w - ahead * markedSenses.z;
    float pastCone = max(range - markedSenses.x, pastSide);
    float cone = pastCone < 0.0 ? (pastCone > -2.0 * pixel ? 0.9 : 0.3) : 0.0;
    float pastCircle = range - markedSenses.y;
    float circle = pastCircle < 0.0 ? (pastCircle > -2.0 * pixel ? 0.9 : 0.14) : 0.0;
    return mix(mix(colour, vec3(0.05, 0.3, 0.8), circle), vec3(1.0, 0.5, 0.03), cone);
}

vec4 finished(vec3 colour, vec3 point) {
    float far = length(point - eye) / hazeDistance;
    return vec4(sqrt(mix(colour, haze, far * far / (0.5 + far * far))), 1.0);
}
