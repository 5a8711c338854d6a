import org.apache.commons.math3.fraction.BigFraction;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.SingularValueDecomposition;
import org.apache.commons.math3.ode.FirstOrderDifferentialEquations;
import org.apache.commons.math3.ode.nonstiff.DormandPrince853Integrator;
import org.apache.commons.math3.random.RandomGenerator;
import org.apache.commons.math3.random.Well19937c;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.apache.commons.math3.transform.DftNormalization;
import org.apache.commons.math3.transform.FastFourierTransformer;
import org.apache.commons.math3.transform.TransformType;

/** Numerical work: a decomposition, a differential equation, a spectrum and exact fractions. */
public class OnCommonsMath {
  /** Van der Pol's oscillator. It is not chaotic, so a last bit does not change the output. */
  record Oscillator(double damping) implements FirstOrderDifferentialEquations {
    @Override
    public int getDimension() {
      return 2;
    }

    @Override
    public void computeDerivatives(double time, double[] state, double[] slopes) {
      slopes[0] = state[1];
      slopes[1] = damping * (1 - state[0] * state[0]) * state[1] - state[0];
    }
  }

  private static double[] noise(RandomGenerator random, int length) {
    var values = new double[length];
    for (int i = 0; i < length; i++) {
      values[i] = random.nextGaussian();
    }
    return values;
  }

  private static double matrixNorm(RandomGenerator random) {
    RealMatrix matrix = MatrixUtils.createRealMatrix(30, 30);
    for (int row = 0; row < matrix.getRowDimension(); row++) {
      matrix.setRow(row, noise(random, matrix.getColumnDimension()));
    }
    return new SingularValueDecomposition(matrix.multiply(matrix.transpose())).getNorm();
  }

  private static double finalPosition(double damping) {
    double[] state = {1, 0};
    new DormandPrince853Integrator(1e-8, 1, 1e-9, 1e-9)
        .integrate(new Oscillator(damping), 0, state, 30, state);
    return state[0];
  }

  private static double medianAmplitude(RandomGenerator random) {
    var amplitudes = new DescriptiveStatistics();
    var transformer = new FastFourierTransformer(DftNormalization.STANDARD);
    for (var wave : transformer.transform(noise(random, 2048), TransformType.FORWARD)) {
      amplitudes.addValue(wave.abs());
    }
    return amplitudes.getPercentile(50);
  }

  private static BigFraction harmonicSum(int first) {
    BigFraction sum = BigFraction.ZERO;
    for (int i = first; i < first + 60; i++) {
      sum = sum.add(new BigFraction(1, i));
    }
    return sum;
  }

  public static void main(String[] args) {
    var random = new Well19937c(1);
    double sum = 0;
    for (int i = 1; i <= 12 * Integer.parseInt(args[0]); i++) {
      sum += matrixNorm(random) + finalPosition(1 + random.nextDouble());
      sum += medianAmplitude(random) + harmonicSum(i).doubleValue();
    }
    System.out.println(Math.round(sum * 1000));
  }
}
