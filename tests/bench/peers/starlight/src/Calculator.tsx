import { useState } from 'preact/hooks';

export default function Calculator() {
  const [rating, setRating] = useState(42);
  return (
    <p id="calculator">
      <button onClick={() => setRating((rating % 99) + 1)}>Raise the rating</button> A rating of {rating} fails{' '}
      <output>{100 - rating}%</output> of the time.
    </p>
  );
}
