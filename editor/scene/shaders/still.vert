in vec4 pointAndColour;
in vec4 binding;

out vec3 point;
flat out vec4 paint; // The fourth number is 1 for paving.

void main() {
    point = pointAndColour.xyz;
    paint = vec4(unpacked(pointAndColour.w), binding.w);
    gl_Position = worldToTarget * vec4(point, 1.0);
}
