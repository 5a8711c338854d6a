import dev.granita.value.ValueArrays;
import dev.granita.value.ValueClass;

/** Moves a thousand particles, which take eight bytes each. */
public class Particles {
  @ValueClass
  record Particle(int x, int y) {
    Particle moved() {
      return new Particle(x + 1, y - 2);
    }
  }

  public static void main(String[] args) {
    Particle[] particles =
        ValueArrays.newNullRestrictedAtomic(Particle.class, 1000, new Particle(0, 0));
    for (int step = 0; step < 3; step++) {
      for (int i = 0; i < particles.length; i++) {
        particles[i] = particles[i].moved();
      }
    }
    System.out.println("flat: " + ValueArrays.isFlat(particles));
    System.out.println("same: " + (particles[0] == new Particle(3, -6)));
    System.out.println(particles[0]);
  }
}
