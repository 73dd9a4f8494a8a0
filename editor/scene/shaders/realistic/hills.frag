#import "realistic/skylight.glsl"

in vec3 outward;
PAINTED in vec3 paint;

out vec4 fragment;

// Far hills are pale already, so they take only a little haze.
void main() {
    vec3 normal = normalize(outward);
    vec3 light = skyIrradiance(normal) + 0.8 * sunColour * max(dot(normal, towardSun), 0.0);
    float far = 0.25 * murk / gl_FragCoord.w;
    fragment = vec4(mix(hazeColour, paint * light, 1.0 / (1.0 + far * far)), 0.0);
}
