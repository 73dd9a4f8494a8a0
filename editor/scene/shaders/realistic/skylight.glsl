// The sky, as it is seen and as it lights the world. All colours already include the exposure.

uniform vec3 sunColour;
uniform vec3 zenithColour;
uniform vec3 hazeColour;
uniform vec3 cloudColour;
uniform float clouds;
uniform vec3 lightFromAbove; // What falls on a surface that faces up, besides sunlight.
uniform vec3 lightFromBelow;
uniform vec3 brighterSide; // Its length is how much brighter a surface is that faces that way.
uniform float indoors;

vec3 clearSky(float height) {
    return mix(hazeColour, zenithColour, 1.15 * height / (0.15 + height));
}

vec3 skyIrradiance(vec3 normal) {
    return mix(lightFromBelow, lightFromAbove, 0.5 + 0.5 * normal.y) *
           (1.0 + dot(normal, brighterSide));
}

// The sky and the ground as a surface mirrors them: the rougher it is, the more blurred.
vec3 skyReflection(vec3 toward, float roughness) {
    float blur = roughness * roughness;
    vec3 above = mix(clearSky(max(toward.y, 0.0) + 0.5 * blur), cloudColour, 0.1 + 0.5 * clouds);
    float width = 0.02 + 1.5 * blur;
    vec3 sharp = mix(lightFromBelow, above, smoothstep(-width, width, toward.y));
    return mix(sharp, skyIrradiance(toward), max(blur, 0.8 * indoors));
}
