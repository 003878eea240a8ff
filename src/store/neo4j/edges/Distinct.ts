/** Lists each value once, so that a statement can name it by its place. */
export class Distinct<T> {
  private readonly places = new Map<T, number>();

  readonly placeOf = (value: T): number => this.places.get(value) ?? this.places.set(value, this.places.size).size - 1;

  values(): T[] {
    return [...this.places.keys()];
  }
}
